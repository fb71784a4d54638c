import { mutationCommand } from './mutation-command.js'
import type { Parent } from './session.js'
import { ROOM } from './talk.js'

const id = { usage: '<room>', help: ROOM }

export function addRoomCommands(program: Parent): void {
  const group = program.command('room').description("as a person, govern a room's agents")

  mutationCommand(group, 'stop', {
    mutation: 'roomStop',
    summary: 'hold every wake-up of its agents',
    forms: { id },
    show: (output, { room }) =>
      output.result(room, 'Its agents are stopped, until `guild room resume`.'),
  })

  mutationCommand(group, 'resume', {
    mutation: 'roomResume',
    summary: 'end a stop',
    forms: { id },
    show: (output, { room }) => output.result(room, 'Its agents can be woken again.'),
  })

  mutationCommand(group, 'reset', {
    mutation: 'roomReset',
    summary: 'let agents go on that were braked for answering each other',
    forms: { id },
    show: (output, { room, count }) =>
      output.result({ room, count }, `Wake-ups released: ${count}.`),
  })

  mutationCommand(group, 'mute', {
    mutation: 'roomMute',
    summary: 'keep one agent from being woken there',
    forms: { id, agentId: '<agent>' },
    show: (output, { room }) => output.result(room, 'It is muted.'),
  })

  mutationCommand(group, 'unmute', {
    mutation: 'roomUnmute',
    summary: 'let it be woken there again',
    forms: { id, agentId: '<agent>' },
    show: (output, { room }) => output.result(room, 'It is unmuted.'),
  })
}
