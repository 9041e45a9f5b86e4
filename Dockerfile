FROM python:3.14-slim

RUN --mount=target=/source \
    cp -r /source /tmp/source \
    && pip install --no-cache-dir "/tmp/source[cluster]" \
    && rm -rf /tmp/source

RUN useradd --uid 10001 --home-dir /data --create-home scopelens
USER 10001
WORKDIR /data

# /data keeps the base model, which is downloaded on first use, and a local library or a cluster's files.
ENV HOME=/data SCOPELENS_LIBRARY=/data/library SCOPELENS_CLUSTER_FILES=/data/files
VOLUME /data
EXPOSE 8501
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8501/_stcore/health')"]

# The workbench refuses to start on this address until SCOPELENS_PASSWORD is set.
ENTRYPOINT ["scopelens"]
CMD ["ui", "--host", "0.0.0.0", "--port", "8501", "--no-browser"]
