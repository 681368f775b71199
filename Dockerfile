FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
# The build hook fetches Node to build the page, and the wheel needs none.
RUN python -m venv /opt/thaibingo \
    && /opt/thaibingo/bin/pip install --no-cache-dir -c constraints.txt ".[redis]"

FROM python:3.13-slim
COPY --from=build /opt/thaibingo /opt/thaibingo
RUN useradd --system --uid 10001 thaibingo && install -d -o thaibingo -m 700 /data
USER thaibingo
ENV PATH=/opt/thaibingo/bin:$PATH THAIBINGO_DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=3s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:3000/healthz')"]
ENTRYPOINT ["thaibingo"]
