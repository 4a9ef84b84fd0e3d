"""`POST /v1/history`: review a writer's statistics, and Medium's export if it comes too."""

from flask import Blueprint

from viral_or_nah.inputs.tables.stats_page.reader import read_statistics
from viral_or_nah.jobs.progress import Track
from viral_or_nah.jobs.statistics.files import the_table
from viral_or_nah.jobs.statistics.records import History
from viral_or_nah.jobs.statistics.review import review
from viral_or_nah.web.context import current_model
from viral_or_nah.web.slow import slow
from viral_or_nah.web.uploads import read_uploads, uploaded_files

blueprint = Blueprint("history", __name__)


@blueprint.post("/v1/history")
@slow
def review_history(track: Track) -> History:
    files = uploaded_files()
    table = read_statistics(*files.pop(the_table([name for name, _ in files])))
    return review(table, read_uploads(files, track), current_model(), track)
