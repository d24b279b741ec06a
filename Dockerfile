FROM python:3.11-slim AS build
WORKDIR /src
RUN python -m venv /opt/whitecell
COPY requirements.txt .
RUN /opt/whitecell/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN /opt/whitecell/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 whitecell && install -d -o whitecell /data
COPY --from=build /opt/whitecell /opt/whitecell
ENV PATH=/opt/whitecell/bin:$PATH WHITECELL_DB=/data/whitecell.db PYTHONUNBUFFERED=1
# A published port does not reach the container's loopback.
ENV WHITECELL_METRICS_HOST=0.0.0.0 WHITECELL_METRICS_PORT=9185
ENV WHITECELL_WEB_HOST=0.0.0.0
EXPOSE 8785 9185
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["whitecell", "health"]
ENTRYPOINT ["whitecell"]
# The no-token page listens on loopback, where nobody outside the container could reach it.
CMD ["--require-token"]
