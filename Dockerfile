# This file has not been built or run. See docs/hosting/setup.md.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN mkdir /package && npm pack --pack-destination /package

FROM node:24-bookworm-slim
COPY --from=build /package /package
RUN npm install --global --ignore-scripts /package/stakeout-*.tgz \
  && rm -r /package /root/.npm \
  && install -d -o node -g node -m 700 /data
USER node
# Every command then finds the database in /data/stakeout, with no --data.
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["stakeout", "serve", "--host", "0.0.0.0"]
