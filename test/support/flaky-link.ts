import { connect } from 'node:net'
import { listen } from './listener.js'

/** A TCP relay before a test guild, which can lose answers and connections as a network does. */
export async function flakyLink(guild) {
  const open = new Set()
  const frozen = new Set()
  const link = { url: '', down: false, answersToLose: 0, connections: 0 }

  const { port } = await listen((near) => {
    link.connections += 1
    if (link.down) return near.destroy()
    const far = connect(Number(new URL(guild.url).port), '127.0.0.1').on('error', () => {})
    open.add(near)
    near.pipe(far)
    far.on('data', (data) => {
      if (frozen.has(near)) return
      if (link.answersToLose === 0) return near.write(data)
      link.answersToLose -= 1
      near.destroy()
    })
    near.on('close', () => far.destroy())
    far.on('close', () => frozen.has(near) || near.end())
  })

  return Object.assign(link, {
    url: `http://127.0.0.1:${port}`,
    cut() {
      link.down = true
      for (const socket of open) socket.destroy()
    },
    /** The open connections fall silent without closing, as they do over a laptop's sleep. */
    freeze() {
      for (const socket of open) frozen.add(socket.unpipe())
    },
    mend() {
      link.down = false
    },
  })
}
