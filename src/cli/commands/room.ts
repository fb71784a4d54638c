import { mutations } from '../../client/generated/operations.js'
import { actCommand, type Parent, signedIn } from './session.js'
import { ROOM } from './talk.js'

export function addRoomCommands(program: Parent): void {
  const group = program.command('room').description("as a person, govern a room's agents")

  actCommand(group, 'stop', 'hold every wake-up of its agents')
    .argument('<room>', ROOM)
    .action(
      signedIn(async ({ act, output }, id) => {
        const { room } = await act(mutations.roomStop, { id })
        output.result(room, 'Its agents are stopped, until `guild room resume`.')
      }),
    )

  actCommand(group, 'resume', 'end a stop')
    .argument('<room>', ROOM)
    .action(
      signedIn(async ({ act, output }, id) => {
        const { room } = await act(mutations.roomResume, { id })
        output.result(room, 'Its agents can be woken again.')
      }),
    )

  actCommand(group, 'reset', 'let agents go on that were braked for answering each other')
    .argument('<room>', ROOM)
    .action(
      signedIn(async ({ act, output }, id) => {
        const { room, count } = await act(mutations.roomReset, { id })
        output.result({ room, count }, `Wake-ups released: ${count}.`)
      }),
    )

  for (const [name, description, mutation] of [
    ['mute', 'keep one agent from being woken there', mutations.roomMute],
    ['unmute', 'let it be woken there again', mutations.roomUnmute],
  ] as const) {
    actCommand(group, name, description)
      .argument('<room>', ROOM)
      .argument('<agent>', 'its @handle')
      .action(
        signedIn(async ({ act, output }, id, agentId) => {
          const { room } = await act(mutation, { id, agentId })
          output.result(room, `It is ${name}d.`)
        }),
      )
  }
}
