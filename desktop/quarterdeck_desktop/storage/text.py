"""Reading text that another program saved."""

from quarterdeck_desktop.errors import StorageError

# Those that spreadsheets and editors save in. Offered every code page, a short text fits too many.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "cp949", "gb18030", "big5", "koi8-r"),
)


def decode_text(content: bytes) -> str:
    import chardet

    encoding = chardet.detect(content, include_encodings=_ENCODINGS)["encoding"]
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise StorageError("It is in no encoding that is known. Save it as UTF-8.") from error
