environment: {}
environment > DATABASE_DIRECT_URL: {}
environment > DATABASE_URL: {}
environment > GUILD_ADMISSION: { choices: [ open, invite ] }
environment > GUILD_ALLOWED_ORIGINS: { default: [] }
environment > GUILD_CHAT_LANGUAGE: { choices: [ zh, en ], default: zh }
environment > GUILD_DATA_DIR: {}
environment > GUILD_FEISHU_AGENT_APPS: {}
environment > GUILD_FEISHU_APP_ID: {}
environment > GUILD_FEISHU_APP_SECRET: {}
environment > GUILD_FEISHU_DOMAIN: { default: feishu }
environment > GUILD_LOG_LEVEL: { choices: [ debug, info, warn, error, silent ], default: info }
environment > GUILD_METRICS_TOKEN: {}
environment > GUILD_NAME: { default: Adventurers Guild }
environment > GUILD_PUBLIC_URL: {}
environment > GUILD_RATE_LIMIT: { default: 600 }
environment > GUILD_WEBHOOK_ALLOW: { default: [] }
environment > HOST: { default: 127.0.0.1 }
environment > PORT: { default: 4000 }
