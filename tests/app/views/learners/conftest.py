import pytest


@pytest.fixture
def page_for(app):
    """Opens a sub-page of the Clusters tab, after running the search on `source`."""

    def page_for(key, source="wine"):
        app.open(source)
        app.run()
        page = app.tab("clusters").open(key)
        app.settle()
        return page

    return page_for
