FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" && rm -r /source \
    && useradd --system --uid 10001 zonedeck \
    && install --directory --owner zonedeck --mode 700 /data

USER zonedeck
ENV ZONEDECK_DATA=/data ZONEDECK_PORT=8000 PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s CMD ["python", "-c", "import http.client, os, sys; \
c = http.client.HTTPConnection('127.0.0.1', int(os.environ['ZONEDECK_PORT'])); c.request('GET', '/healthz'); \
sys.exit(c.getresponse().status != 200)"]
CMD ["zonedeck", "serve"]
