# The image of docs/cronjob.yaml. Its context is the folder that `npm run release` writes.
# The base has glibc, sh, curl and CA certificates. So nothing is run, and another processor's image needs no emulator.
ARG BASE=buildpack-deps:trixie-curl
FROM $BASE
ARG TARGETARCH
ADD ack-doctor-linux-$TARGETARCH.tar.gz /opt/ack-doctor/
ENV PATH=/opt/ack-doctor:$PATH HOME=/tmp
USER 65532:65532
ENTRYPOINT ["kubectl-ack_doctor"]
