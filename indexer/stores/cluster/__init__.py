"""A library on Elasticsearch or OpenSearch."""
