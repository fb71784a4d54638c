import { IncomingMessage } from 'node:http'

const offersUpgrade = new WeakMap<IncomingMessage, boolean>()

/**
 * Node 20 hands every request with an Upgrade header to the socket server, though some clients, such
 * as Java's, offer HTTP/2 that way on ordinary requests. With this class only WebSockets go there.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  get upgrade(): boolean {
    return offersUpgrade.get(this) === true && this.headers.upgrade?.toLowerCase() === 'websocket'
  }

  set upgrade(offered: boolean) {
    offersUpgrade.set(this, offered)
  }
}
