import type { Gateway } from '../api/gateway.js'
import { mcpGateway } from './mcp/gateway.js'

/** Every door but GraphQL's own. */
export const GATEWAYS: Gateway[] = [mcpGateway]
