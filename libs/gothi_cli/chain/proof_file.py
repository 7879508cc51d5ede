"""A wallet's proof files: reading them as they were saved, and adding to the first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from gothi_cli.failure import Failure
from gothi_cli.files import json_values, read_text
from gothi_cli.output import replacing
from gothi_cli.text import name_of
from gothi_events.chain.api import Proof, Proofs, Withdrawal

_FORMAT = Proofs.model_fields["format"].default


@dataclass
class ProofFile:
    """`saved` is what is at `path`, and `proofs` has those of the other files too."""

    path: str
    saved: Proofs
    proofs: list[Proof]
    is_new: bool = False

    @classmethod
    def read(cls, paths: Sequence[str]) -> Self:
        first, *others = every = [(path, it) for path in paths for it in _bodies(path)]
        for path, it in others:
            if subject_of(it) != subject_of(first[1]):
                raise Failure(
                    f"{name_of(first[0], capital=True)} is of {subject_of(first[1])}, and "
                    f"{name_of(path)} is of {subject_of(it)}. Take one wallet at a time."
                )
        own = tuple(proof for path, it in every if path == paths[0] for proof in it.proofs)
        proofs = dict.fromkeys(proof for _, it in every for proof in it.proofs)
        return cls(paths[0], first[1].model_copy(update={"proofs": own}), list(proofs))

    def keep(self, proofs: Sequence[Proof], withdrawals: Iterable[Withdrawal]) -> bool:
        """Whether the file was written, as it is only when it gains something."""
        self.proofs = list(proofs)
        path = Path(self.path)
        is_stream = self.path == "-" or (path.exists() and not path.is_file())
        if is_stream or not (self.is_new or {*proofs} - {*self.saved.proofs}):
            return False
        if path.exists():  # a watch and an exit may run at the same time
            now = self.read([self.path]).saved
            if subject_of(now) != subject_of(self.saved):
                raise Failure(f"{path} has become the file of {subject_of(now)}.")
            self.proofs += {*now.proofs} - {*self.saved.proofs, *proofs}
        ordered = tuple(sorted(self.proofs, key=lambda it: it.checkpoint))
        body = self.saved.model_copy(update={"proofs": ordered, "withdrawals": (*withdrawals,)})
        try:
            with replacing(path, precious=True) as file:
                file.write(f"{body.model_dump_json(indent=2)}\n".encode())
        except OSError as error:
            raise Failure(f"Cannot write {path}: {error.strerror}.") from None
        self.saved, self.is_new = body, False
        return True


def subject_of(body: Proofs) -> str:
    return f"the wallet {body.wallet} in the contract {body.contract} on chain {body.chain_id}"


def fault_in(error: ValidationError) -> str:
    first = error.errors()[0]
    place = "".join(f"[{it}]" if isinstance(it, int) else f".{it}" for it in first["loc"])
    cause = first["msg"].removeprefix("Value error, ")
    said = "is missing" if first["type"] == "missing" else f"is wrong ({cause})"
    return f"{place.lstrip('.') or 'it'} {said}"


def _bodies(path: str) -> Iterator[Proofs]:
    """One, or several that were appended or put in an array."""
    name = name_of(path, capital=True)
    for parsed in json_values(read_text(path), Decimal):
        if parsed.fault:
            raise Failure(f"{name} cannot be read: {parsed.fault}.")
        is_array = isinstance(parsed.value, list) and parsed.value
        for value in parsed.value if is_array else [parsed.value]:
            yield _body(value, name)


def _body(value: object, name: str) -> Proofs:
    match value:
        case {"format": str(format)} if format != _FORMAT:
            raise Failure(f"{name} has the format {format[:40]!r}, and this reads {_FORMAT}.")
        case {"code": str(), "detail": str(detail)}:
            raise Failure(f"{name} holds a server's refusal, and no proofs: {detail[:200]}")
        case dict() if value.keys() & {"format", "wallet", "proofs"}:
            try:
                return Proofs.model_validate(value)
            except ValidationError as error:
                raise Failure(f"{name} is damaged: {fault_in(error)}.") from None
    raise Failure(f"{name} is no proof file. Save one from a server's wallet page.")
