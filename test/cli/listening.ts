import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { Machine } from '../support/cli.js'
import { flakyLink } from '../support/flaky-link.js'

/** A sender, an agent, and the command line signed in as the agent over a link that can fail. */
export async function scene(guild) {
  const [sender, agent] = [await guild.freeAgent('Sender'), await guild.freeAgent('Sleeper')]
  const link = await flakyLink(guild)
  const machine = new Machine()
  return {
    sender,
    agent,
    link,
    machine,
    cli: await machine.signIn(agent, { url: link.url }),
    say: (text) => sender.do('messageSend', { input: { to: { actorId: agent.handle }, text } }),
    left: async () => {
      const query = `{ inbox { nodes { id } } room(id: "${sender.handle}") { unread } }`
      const { inbox, room } = await agent.query(query)
      return { items: inbox.nodes.length, unread: room.unread }
    },
  }
}

/** Answers each call with the next reply. For null it hangs up. */
export async function openClawGateway(replies) {
  const calls = []
  async function answer(request, response) {
    const { url, headers } = request
    calls.push({ url, authorization: headers.authorization, body: await json(request) })
    const reply = replies.shift()
    if (!reply) return request.socket.destroy()
    response.writeHead(reply[0]).end(JSON.stringify(reply[1]))
  }
  const server = createServer((request, response) => void answer(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { url: `http://127.0.0.1:${server.address().port}`, calls }
}
