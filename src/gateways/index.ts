import type { Gateway } from '../api/gateway.js'
import { classicGateway } from './classic/gateway.js'
import { feishuGateway } from './feishu/gateway.js'
import { mcpGateway } from './mcp/gateway.js'
import { webhookGateway } from './webhooks/gateway.js'

/** Every door but GraphQL's own. */
export const GATEWAYS: Gateway[] = [classicGateway, mcpGateway, webhookGateway, feishuGateway]
