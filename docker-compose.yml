# Elasticsearch with TLS and passwords, and the workbench behind its login. See docs/deployment.md.
name: scopelens

x-scopelens: &scopelens
  build: .
  security_opt: ["no-new-privileges:true"]

services:
  # Makes a private authority, signs Elasticsearch's certificate, and throws the authority's key away.
  certificates:
    <<: *scopelens
    user: "0"
    network_mode: none
    volumes:
      - authority:/authority
      - server-key:/server
    entrypoint: ["sh", "-euc"]
    command:
      - |
        test -f /authority/ca.crt && test -f /server/server.crt && exit
        cd "$$(mktemp -d)"
        new="req -x509 -newkey rsa:3072 -nodes -days 3650"
        openssl $$new -subj /CN=scopelens-authority -keyout ca.key -out ca.crt \
          -addext keyUsage=critical,keyCertSign
        openssl $$new -subj /CN=elasticsearch -keyout server.key -out server.crt -CA ca.crt -CAkey ca.key \
          -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:elasticsearch,DNS:localhost,IP:127.0.0.1
        install -m 400 -o 1000 server.key server.crt /server
        install -m 444 ca.crt /authority

  elasticsearch:
    image: elasticsearch:${ELASTICSEARCH_VERSION:-9.1.5}
    depends_on:
      certificates: {condition: service_completed_successfully}
    environment:
      ELASTIC_PASSWORD: ${ELASTIC_PASSWORD:?the password of the Elasticsearch administrator}
      discovery.type: single-node
      xpack.license.self_generated.type: basic
      xpack.security.enabled: "true"
      xpack.security.http.ssl.enabled: "true"
      xpack.security.http.ssl.certificate: server/server.crt
      xpack.security.http.ssl.key: server/server.key
    mem_limit: ${ELASTICSEARCH_MEMORY:-4g}
    ports: ["127.0.0.1:9200:9200"]
    volumes:
      - authority:/authority:ro
      - server-key:/usr/share/elasticsearch/config/server:ro
      - indexes:/usr/share/elasticsearch/data
    healthcheck:
      test:
        - CMD-SHELL
        - >-
          curl --silent --fail --cacert /authority/ca.crt --user "elastic:$$ELASTIC_PASSWORD"
          "https://localhost:9200/_cluster/health?wait_for_status=yellow&timeout=5s"
      interval: 10s
      timeout: 10s
      start_period: 3m
    restart: unless-stopped

  # Gives the workbench an account that can touch its own library and nothing else.
  account:
    <<: *scopelens
    depends_on:
      elasticsearch: {condition: service_healthy}
    environment:
      ELASTIC_PASSWORD: ${ELASTIC_PASSWORD:?the password of the Elasticsearch administrator}
      SCOPELENS_CLUSTER_PASSWORD: &cluster-password ${SCOPELENS_CLUSTER_PASSWORD:?the password that Scopelens gives Elasticsearch}
    volumes:
      - authority:/authority:ro
    entrypoint: ["python", "-c"]
    command:
      - |
        from os import environ
        from elasticsearch import Elasticsearch

        login = ("elastic", environ["ELASTIC_PASSWORD"])
        security = Elasticsearch("https://elasticsearch:9200", ca_certs="/authority/ca.crt", basic_auth=login).security
        security.put_role(name="scopelens", cluster=["monitor"], indices=[{"names": ["reports.*"], "privileges": ["all"]}])
        security.put_user(username="scopelens", password=environ["SCOPELENS_CLUSTER_PASSWORD"], roles=["scopelens"])

  ui:
    <<: *scopelens
    depends_on:
      account: {condition: service_completed_successfully}
    environment:
      SCOPELENS_PASSWORD: ${SCOPELENS_PASSWORD:?the password that visitors of the workbench give}
      SCOPELENS_LIBRARY: https://elasticsearch:9200/reports
      SCOPELENS_CLUSTER_CA: /authority/ca.crt
      SCOPELENS_CLUSTER_USER: scopelens
      SCOPELENS_CLUSTER_PASSWORD: *cluster-password
    cap_drop: [ALL]
    init: true
    ports: ["127.0.0.1:8501:8501"]
    volumes:
      - authority:/authority:ro
      - data:/data
    restart: unless-stopped

volumes:
  authority:
  server-key:
  indexes:
  data:
