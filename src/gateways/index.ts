import type { Gateway } from '../api/gateway.js'
import { classicGateway } from './classic/gateway.js'
import { feishuGateway } from './feishu/gateway.js'
import type { FeishuVariables } from './feishu/settings.js'
import { mcpGateway } from './mcp/gateway.js'
import { webhookGateway } from './webhooks/gateway.js'

/** Every protocol that the server speaks besides GraphQL. */
export const GATEWAYS: Gateway<FeishuVariables>[] = [
  classicGateway,
  mcpGateway,
  webhookGateway,
  feishuGateway,
]
