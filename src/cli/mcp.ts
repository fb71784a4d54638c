import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { makeMcpServer } from '../gateways/mcp/server.js'
import { clientFromOptions } from './profiles/connect.js'

/** Standard output carries the protocol, so nothing else may be written there. */
export async function serveMcp(options: { profile?: string; at?: string }): Promise<void> {
  const home = await clientFromOptions(options)
  const guild = options.at === undefined ? home : await home.visit(options.at)
  serveStdio(() => makeMcpServer(guild, { travels: true }), {
    onerror: (error) => console.error(`guild: ${error.message}`),
  })
}
