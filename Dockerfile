FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir uv
RUN UV_PROJECT_ENVIRONMENT=/opt/dond uv sync --locked --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
COPY --from=build /opt/dond /opt/dond
RUN install -d -o 2226 -g 2226 /data
ENV PATH=/opt/dond/bin:$PATH DOND_DATA=/data
USER 2226:2226
VOLUME /data
EXPOSE 2226
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:2226/api/health')"]
ENTRYPOINT ["dond", "serve", "--host", "0.0.0.0"]
