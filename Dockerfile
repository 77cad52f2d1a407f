# The runtime image needs a glibc at least as new as the build image's.
ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
# The two caches keep downloaded and compiled dependencies from one build to the next.
RUN --mount=type=cache,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,target=/src/target,sharing=locked \
    cargo build --release --locked --bin reversi-server \
    && strip -o reversi-server target/release/reversi-server \
    && mkdir data

FROM ${RUNTIME_IMAGE}
# The certificates are for TLS to PostgreSQL.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /src/reversi-server /usr/local/bin/reversi-server
# A new, empty volume takes its owner from this folder.
COPY --from=build --chown=10001:10001 /src/data /data
USER 10001:10001
WORKDIR /data
ENV REVERSI_DATABASE=/data/reversi.db
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["reversi-server", "healthcheck"]
ENTRYPOINT ["reversi-server"]
