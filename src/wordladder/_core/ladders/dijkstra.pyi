from wordladder._core.ladders.query import Query
from wordladder._core.words.sifting import Prices

def rarity(frequency: float, rarest: float, commonest: float) -> int: ...
def cheapest_ladder(
    query: Query,
    prices: Prices | None = ...,
    frequency_range: tuple[float, float] | None = ...,
) -> list[str] | None: ...
