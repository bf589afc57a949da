services:
  wolf359:
    build: .
    restart: unless-stopped
    ports:
      # "2567:2567" lets your network in.
      - "127.0.0.1:2567:2567"
    volumes:
      - data:/data

volumes:
  data:
