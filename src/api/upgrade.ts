import { IncomingMessage } from 'node:http'

/**
 * Node 20 hands every request with an Upgrade header to the socket server, though some clients, such
 * as Java's, offer HTTP/2 that way on ordinary requests. With this class only WebSockets go there.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  // This field is only declared, because the base class's constructor sets it, and a real field
  // would then overwrite it.
  declare private offersUpgrade: boolean | null

  get upgrade(): boolean {
    return this.offersUpgrade === true && this.headers.upgrade?.toLowerCase() === 'websocket'
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered
  }
}
