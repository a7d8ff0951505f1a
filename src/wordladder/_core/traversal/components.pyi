from typing import Final, final

@final
class Components:
    count: Final[int]
    def census(self) -> tuple[int, int]: ...
