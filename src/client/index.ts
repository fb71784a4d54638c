// What the package exports, for Node and for browsers.

export { type CallOptions, type ClientOptions, GuildClient } from './client.js'
export { ClientError, type Payload, Refused } from './errors.js'
export { mutations, queries, subscriptions } from './generated/operations.js'
export type * from './generated/types.js'
export { acknowledge, type Delivery, deliveryOf } from './inbox.js'
export { type InboxLoopOptions, serveInbox } from './inbox-loop.js'
export { type Operation, operation } from './operation.js'
export type { TokenSource } from './transport.js'
