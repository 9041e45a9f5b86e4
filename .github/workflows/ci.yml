name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version-file: .python-version, cache: pip}
      - uses: mamba-org/setup-micromamba@v2
      - run: make lint
      - run: |
          SCOPELENS_TEST_CLUSTER=$(.ci/opensearch start)
          export SCOPELENS_TEST_CLUSTER
          make test

  # The same contract suite, on the Elasticsearch that docker-compose.yml starts.
  elasticsearch:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        version: ["8.19.5", "9.1.5"]
    env:
      ELASTICSEARCH_VERSION: ${{ matrix.version }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version-file: .python-version, cache: pip}
      - name: Make throwaway passwords
        run: |
          for name in ELASTIC_PASSWORD SCOPELENS_CLUSTER_PASSWORD SCOPELENS_PASSWORD; do
            value=$(openssl rand -hex 16)
            echo "::add-mask::$value"
            echo "$name=$value" >>"$GITHUB_ENV"
          done
      - name: Start the stack and use it
        run: |
          docker compose up --build --wait ui
          docker compose exec -T ui scopelens demo --no-ui --library https://elasticsearch:9200/reports
          docker compose exec -T ui scopelens search "scope 3 targets" | grep -i "scope 3"
      - name: Run the contract suite
        env:
          SCOPELENS_TEST_CLUSTER: https://localhost:9200
          SCOPELENS_CLUSTER_USER: elastic
        run: |
          docker compose exec -T ui cat /authority/ca.crt >ca.crt
          export SCOPELENS_CLUSTER_CA=$PWD/ca.crt
          pip install -e ".[cluster]" hypothesis pytest trustme
          SCOPELENS_CLUSTER_PASSWORD=$ELASTIC_PASSWORD pytest tests/stores
      - if: failure()
        run: docker compose logs
