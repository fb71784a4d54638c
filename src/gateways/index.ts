import type { Gateway } from '../api/gateway.js'
import { webhookGateway } from './webhooks/index.js'

/** Every door but GraphQL's own. */
export const GATEWAYS: Gateway[] = [webhookGateway]
