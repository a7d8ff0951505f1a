from wordladder._core.ladders.query import Query

def rarity(frequency: float, rarest: float, commonest: float) -> int: ...
def cheapest_ladder(
    query: Query,
    prices: dict[str, float] | None = ...,
    frequency_range: tuple[float, float] | None = ...,
) -> list[str] | None: ...
