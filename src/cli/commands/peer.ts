import { mutations, queries } from '../../client/generated/operations.js'
import { limitOption, parsed } from '../input/options.js'
import { asTyped, percentage } from '../input/values.js'
import { revisionOption, revisionToEdit } from './revisions.js'
import { actCommand, clientCommand, listing, type Parent, signedIn } from './session.js'

export const PEER = "the peer's address"

export function addPeerCommands(program: Parent): void {
  const group = program.command('peer').description('connect this guild with others')

  clientCommand(group, 'list', 'list the guilds that this one trusts')
    .option('--visited', 'only those that you have visited')
    .addOption(limitOption)
    .action(
      signedIn(async ({ guild, output }, { visited, limit }) => {
        output.list(await listing(guild, queries.peers, { visited }, limit), {
          PEER: (peer) => peer.host,
          NAME: (peer) => peer.name,
          WEIGHT: (peer) => `${peer.weight}%`,
          ADDRESS: (peer) => peer.url,
        })
      }),
    )

  group.commandsGroup('For a moderator:')

  actCommand(group, 'add', 'trust another guild; its moderator must add this one too')
    .argument('<address>', 'such as https://other.example')
    .action(
      signedIn(async ({ act, output }, url) => {
        const { peer } = await act(mutations.peerAdd, { url: asTyped(url) })
        output.result(peer, `${peer?.host} is a peer now.`)
      }),
    )

  actCommand(group, 'remove', "stop trusting it, and end its guests' tokens")
    .argument('<peer>', PEER)
    .action(
      signedIn(async ({ act, output }, id) => {
        const { peer } = await act(mutations.peerRemove, { id })
        output.result(peer, `${peer?.host} is no longer a peer.`)
      }),
    )

  actCommand(
    group,
    'weight',
    "set how much of the reputation earned there counts toward a seat's tier",
  )
    .argument('<peer>', PEER)
    .argument('<percent>', 'from 0 to 100', parsed(percentage))
    .addOption(revisionOption)
    .action(
      signedIn(async ({ guild, act, output }, id, weight, options) => {
        const revision = await revisionToEdit(
          options,
          async () => (await guild.query(queries.peer, { id }))?.revision,
        )
        const { peer } = await act(mutations.peerUpdate, { id, weight, revision })
        output.result(peer, `Points from ${peer?.host} count ${peer?.weight}%.`)
      }),
    )
}
