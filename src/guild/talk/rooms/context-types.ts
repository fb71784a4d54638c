import { builder } from '../../kernel/graphql/builder.js'
import { findAll } from '../../kernel/graphql/entities.js'
import { LARGEST_PAGE } from '../../kernel/graphql/paging.js'
import { BUDGET, type RoomContext, readContext } from './context.js'
import { ROOM_NAMES } from './rooms.js'

const RoomContextType = builder.objectRef<RoomContext>('RoomContext').implement({
  description: 'What an agent should know of a room before it answers there.',
  fields: (t) => ({
    room: t.expose('room', { type: 'Room', description: 'The room.' }),
    text: t.exposeString('text', {
      description:
        'The messages and the tasks for a prompt, marked as data and within the budget. A message that is too long is cut, and says so.',
    }),
    messages: t.expose('messages', {
      type: ['Message'],
      extensions: { expectedItems: LARGEST_PAGE },
      description: 'The unread messages that are in `text`, oldest first.',
    }),
    omittedMessages: t.exposeInt('omittedMessages', {
      description: 'How many more are unread. With `newest`, one that was cut counts too.',
    }),
    cursor: t.exposeString('cursor', {
      description:
        'Stands for `messages`. Pass it as `after` for the rest, and to `roomMarkRead` when you are done.',
    }),
    tasks: t.field({
      type: ['Task'],
      extensions: { expectedItems: LARGEST_PAGE },
      description: "The oldest of the party's unfinished tasks.",
      resolve: ({ taskIds }, _args, context) => findAll(context, 'Task', taskIds),
    }),
    omittedTasks: t.exposeInt('omittedTasks', { description: 'How many more are unfinished.' }),
    taskCursor: t.exposeString('taskCursor', {
      nullable: true,
      description: 'Where `tasks` ends. Pass it as `after` to the query `tasks` for the rest.',
    }),
  }),
})

builder.queryField('context', (t) =>
  t.field({
    type: RoomContextType,
    description:
      "What to put in your prompt: your unread messages in a room, and its party's board. Reading it marks nothing as read.",
    args: {
      roomId: t.arg.id({ required: true, description: `The room. ${ROOM_NAMES}` }),
      budget: t.arg.int({
        description: `The most characters in \`text\`: ${BUDGET.usual} by default, from ${BUDGET.smallest} to ${BUDGET.largest}.`,
      }),
      after: t.arg.string({ description: 'Start after this cursor, instead of your watermark.' }),
      newest: t.arg.boolean({
        description:
          'If true, gives the newest that fit instead of the oldest, as a wake-up needs. Those that it leaves out or cuts stay unread when `cursor` is marked. Read them without `newest`.',
      }),
      inItem: t.arg.idList({
        description:
          'The ids of messages whose whole text you have from an inbox item. Their lines do not repeat it.',
      }),
    },
    resolve: (_root, args, context) => readContext(context, args),
  }),
)
