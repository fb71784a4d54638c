import { chainHash } from '../../../src/platform/events/chain.js'

/** Makes a change as a superuser can: with the triggers off for the rest of the transaction. */
export async function tamper(tx, change) {
  await tx.$executeRaw`SET LOCAL session_replication_role = replica`
  await change(tx)
}

/** Gives every entry the hash that its content now calls for. */
export async function rechain(tx) {
  let previous = ''
  for (const { hash, ...event } of await tx.event.findMany({ orderBy: { position: 'asc' } })) {
    previous = chainHash(previous, event)
    if (previous === hash) continue
    await tx.event.update({ where: { position: event.position }, data: { hash: previous } })
  }
}
