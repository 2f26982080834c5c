FROM node:24-bookworm-slim AS build
# For better-sqlite3, where its prebuilt binary cannot be downloaded.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends g++ make python3
WORKDIR /opt/pawlight
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates ffmpeg tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner=node --group=node --mode=700 /data /backups
WORKDIR /opt/pawlight
COPY --from=build /opt/pawlight/package.json /opt/pawlight/LICENSE ./
COPY --from=build /opt/pawlight/node_modules node_modules
COPY --from=build /opt/pawlight/bin bin
COPY --from=build /opt/pawlight/build build
RUN chmod +x bin/pawlight.js && ln -s /opt/pawlight/bin/pawlight.js /usr/local/bin/pawlight

ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s --timeout=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
# As process 1, Node would ignore any signal that it has no handler for.
ENTRYPOINT ["tini", "--", "pawlight"]
CMD ["serve"]
