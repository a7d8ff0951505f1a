from typing import final

@final
class Query:
    def distance(self) -> int | None: ...
