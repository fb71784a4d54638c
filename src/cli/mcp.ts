import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { makeMcpServer } from '../gateways/mcp/server.js'
import { clientFromOptions } from './profiles/connect.js'

/** Standard output carries the protocol, so nothing else may be written there. */
export async function serveMcp(options: { profile?: string }): Promise<void> {
  const guild = await clientFromOptions(options)
  serveStdio(() => makeMcpServer(guild), {
    onerror: (error) => console.error(`guild: ${error.message}`),
  })
}
