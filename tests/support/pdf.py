"""Reading back what was printed."""

import io

from pypdf import PdfReader

from quarterdeck_desktop.paper.output import as_pdf
from quarterdeck_desktop.registry import all_documents


def printed(campaign, handout, paper="A4"):
    """The text of each page, with its words set apart by single spaces."""
    document = PdfReader(
        io.BytesIO(as_pdf(handout.title, handout.scenes(campaign), paper, all_documents()))
    )
    return [" ".join(page.extract_text().split()) for page in document.pages]
