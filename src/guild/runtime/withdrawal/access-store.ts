// These read the approvals, tokens, webhooks and chat groups that inbox items are about.

import { fieldsOf, objectOf, plainValue, readRows } from '../../../platform/database/rows.js'
import { anyId } from '../../../platform/database/statements.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import { byId } from '../../kernel/graphql/context.js'

const APPROVAL = fieldsOf('Approval', 'approval', ['id', 'status'])

export const approvalSlice = batchedSlice('status of an approval', async ({ tx }, ids) =>
  byId(
    await readRows(tx, APPROVAL)`/* readApprovalStatuses */
      SELECT ${APPROVAL.json} FROM approvals AS approval WHERE id = ${anyId(ids)}`,
  ),
)

const TOKEN = objectOf({
  credential: fieldsOf('Credential', 'credential', ['id', 'revokedAt', 'signedOutAt']),
  hasSuccessor: plainValue<boolean>(
    'EXISTS (SELECT FROM credentials WHERE rotated_from_id = credential.id)',
  ),
})

export const tokenSlice = batchedSlice('token to renew', async ({ tx }, ids) => {
  const tokens = await readRows(tx, TOKEN)`/* readTokensToRenew */
    SELECT ${TOKEN.json} FROM credentials AS credential WHERE id = ${anyId(ids)}`
  return new Map(tokens.map((token) => [token.credential.id, token]))
})

const WEBHOOK = fieldsOf('Webhook', 'webhook', ['id', 'status'])

export const webhookSlice = batchedSlice('status of a webhook', async ({ tx }, ids) =>
  byId(
    await readRows(tx, WEBHOOK)`/* readWebhookStatuses */
      SELECT ${WEBHOOK.json} FROM webhooks AS webhook WHERE id = ${anyId(ids)}`,
  ),
)

const GROUP = fieldsOf('ChatGroup', 'bound', ['id', 'unboundAt', 'problem'])

export const groupSlice = batchedSlice('problem of a chat group', async ({ tx }, ids) =>
  byId(
    await readRows(tx, GROUP)`/* readGroupProblems */
      SELECT ${GROUP.json} FROM chat_groups AS bound WHERE id = ${anyId(ids)}`,
  ),
)
