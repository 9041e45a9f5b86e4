"""A disclosure that a framework or checklist asks for."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, kw_only=True)
class Requirement:
    """A catalogue entry. `titles`, `descriptions` and `keywords` go by language, English first."""

    id: str
    edition: str = ""
    category: str = ""
    topic: str = ""
    titles: dict[str, str]
    descriptions: dict[str, str] = field(default_factory=dict)
    keywords: dict[str, tuple[str, ...]] = field(default_factory=dict)

    @property
    def framework(self) -> str:
        """`gri`, `esrs`, `tcfd`, `dnk` or a checklist's name."""
        return self.id.partition(":")[0]

    @property
    def code(self) -> str:
        """The id without its framework."""
        return self.id.partition(":")[2]

    @property
    def title(self) -> str:
        """The English title."""
        return self.titles["en"]

    def wordings(self) -> list[str]:
        """Title and description together, once for each language."""
        return [
            f"{title}. {self.descriptions.get(language, '')}".removesuffix(". ")
            for language, title in self.titles.items()
        ]
