from typing import final

@final
class Route:
    def distance(self) -> int | None: ...
