from typing import final

@final
class Query: ...
