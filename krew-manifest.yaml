# The source of the krew manifest. `npm run release` completes it as dist/release/ack-doctor.yaml: it adds the version
# from package.json and each archive's sha256, and puts the base URL before each uri. See docs/install.md.
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: ack-doctor
spec:
  shortDescription: Diagnose AWS Controllers for Kubernetes (ACK)
  description: |
    Names the cause of a fault in ACK, and prints the command that fixes it. It
    never changes the cluster.
      status    controllers and objects, in one cluster or several
      why       stuck resources, IAM denials and update loops
      crds      CRDs that Helm left stale
      diff      fields that the API server dropped
      rbac      permissions that a controller lacks
      policy    the IAM policy that a controller needs
      upgrade   what an upgrade would break
      check     a repository's manifests, with no cluster
      wait      a deploy's objects, for a pipeline
      tree      what a deletion would destroy
      export    manifests that move objects to another cluster
      snapshot  a redacted file for a colleague to replay
  caveats: |
    For shell completion (kubectl 1.26 or later), with DIR a folder on your PATH:
      kubectl ack-doctor completion > DIR/kubectl_complete-ack_doctor
      chmod +x DIR/kubectl_complete-ack_doctor
  platforms:
    - selector:
        matchLabels: { os: linux, arch: amd64 }
      uri: ack-doctor-linux-amd64.tar.gz
      bin: kubectl-ack_doctor
    - selector:
        matchLabels: { os: linux, arch: arm64 }
      uri: ack-doctor-linux-arm64.tar.gz
      bin: kubectl-ack_doctor
    - selector:
        matchLabels: { os: darwin, arch: amd64 }
      uri: ack-doctor-darwin-amd64.tar.gz
      bin: kubectl-ack_doctor
    - selector:
        matchLabels: { os: darwin, arch: arm64 }
      uri: ack-doctor-darwin-arm64.tar.gz
      bin: kubectl-ack_doctor
    - selector:
        matchLabels: { os: windows, arch: amd64 }
      uri: ack-doctor-windows-amd64.tar.gz
      bin: kubectl-ack_doctor.exe
