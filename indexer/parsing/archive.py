"""Finds the report in a ZIP file, such as an ESEF report package. Nothing is unpacked to disk."""

import shutil
import zipfile
import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath

from scopelens.errors import UnreadableReportError
from scopelens.indexer.parsing.limits import MARKUP_SUFFIXES, MAX_UNPACKED_BYTES, check_size

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
ENCRYPTED_FLAG = 1
# Office files are ZIP files too.
OFFICE_MEMBERS = frozenset({"[Content_Types].xml", "content.xml"})


def unpack_report(path: Path) -> list[bytes]:
    """The report's HTML files in order of their names: ESEF allows one report to be split into several."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = _report_members(archive)
            if any(member.flag_bits & ENCRYPTED_FLAG for member in members):
                raise UnreadableReportError("the ZIP file is password-protected: unpack it first")
            check_size("the unpacked report", sum(member.file_size for member in members), MAX_UNPACKED_BYTES)
            return [_unpack(archive, member) for member in members]
    except ZIP_ERRORS as error:
        raise UnreadableReportError("the ZIP file is damaged or truncated: download it again") from error


def _report_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    if OFFICE_MEMBERS.intersection(archive.namelist()):
        raise UnreadableReportError("the file is an office document: export it as a PDF")
    paths = {
        member: PurePosixPath(member.filename.replace("\\", "/").lower()) for member in archive.infolist()
    }
    pages = [
        m for m, path in paths.items() if path.suffix in MARKUP_SUFFIXES and not path.name.startswith("._")
    ]
    if not pages:
        raise UnreadableReportError("the ZIP file holds no HTML or XHTML report: unpack it and add its files")
    packaged = [member for member in pages if "reports" in paths[member].parts[:-1]]
    # In a report package, files directly in reports/ are separate reports; those in a subfolder are one.
    folders = {paths[member].parent for member in packaged}
    is_one_set = len(folders) == 1 and folders.pop().name != "reports"
    chosen = packaged or pages
    if len(chosen) > 1 and not is_one_set:
        raise UnreadableReportError(
            f"the ZIP file holds {len(chosen)} reports: unpack it and add each of them"
        )
    return sorted(chosen, key=lambda member: (len(member.filename), member.filename))


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """In small steps, as zipfile then stops at the stated size, however much more the data would give."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableReportError("the ZIP file uses an unusual compression: unpack it first")
    content = BytesIO()
    with archive.open(member) as source:
        shutil.copyfileobj(source, content)
    return content.getvalue()
