import type { Gateway } from '../api/gateway.js'

/** Every door but GraphQL's own. */
export const GATEWAYS: Gateway[] = []
