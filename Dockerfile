# A game in a container; docs/install.md has the commands. This file has never been built.
FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --no-create-home --home-dir /game gmd \
    && install -d -o gmd -m 700 /game

USER gmd
WORKDIR /game
VOLUME /game

HEALTHCHECK --interval=1m --start-period=2m CMD ["gmd", "status", "--healthy"]
ENTRYPOINT ["gmd"]
CMD ["run"]
