from typing import Literal

About = Literal["game", "tournament", "case"]
