import { ACTIVITY_KINDS } from '../event-kinds.js'
import { enumType } from './builder.js'

export const ActivityKind = enumType(
  'ActivityKind',
  'What happened. Expect new values.',
  ACTIVITY_KINDS,
)
