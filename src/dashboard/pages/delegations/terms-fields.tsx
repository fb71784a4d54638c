import type { ReactNode } from 'react'
import type {
  AgentAutonomy,
  DelegationScope,
  DelegationsDetailFragment,
} from '../../generated/graphql.js'
import { AUTONOMY, SCOPE, valuesOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { asFieldMoment } from '../../ui/entries.js'
import { FieldGroup, FieldRow, TextArea, TextField, Tick } from '../../ui/fields.js'
import { AUTONOMY_MEANING, SCOPE_MEANING, TERM } from './meanings.js'

const words = translated({
  en: {
    currency: 'Currency',
    overLimit: 'An act over a limit, or in another currency, waits for your approval.',
    endless: 'Leave it blank for no end.',
    private: 'Seen by you, the agent and moderators.',
  },
  zh: {
    currency: '币种',
    overLimit: '超出限额或使用其他币种的操作，要等你审批。',
    endless: '留空表示长期有效。',
    private: '只有你、该 Agent 和管理员可见。',
  },
})

interface AuthorityProps {
  scopes?: readonly DelegationScope[]
  autonomy?: AgentAutonomy
}

/** The fields for scopes and autonomy, which an invite has as well as a delegation. */
export function AuthorityFields({
  scopes = [],
  autonomy = 'DELEGATED',
}: AuthorityProps): ReactNode {
  return (
    <>
      <FieldGroup label={TERM.scopes}>
        {valuesOf(SCOPE).map((scope) => (
          <Tick
            key={scope}
            name="scopes"
            value={scope}
            label={SCOPE[scope]}
            hint={`· ${SCOPE_MEANING[scope]}`}
            defaultChecked={scopes.includes(scope)}
          />
        ))}
      </FieldGroup>
      <FieldGroup label={TERM.autonomy}>
        {valuesOf(AUTONOMY).map((level) => (
          <Tick
            key={level}
            type="radio"
            name="autonomy"
            value={level}
            label={AUTONOMY[level]}
            hint={`· ${AUTONOMY_MEANING[level]}`}
            defaultChecked={level === autonomy}
          />
        ))}
      </FieldGroup>
    </>
  )
}

export function TermsFields({ terms }: { terms?: DelegationsDetailFragment }): ReactNode {
  const { maxReward, actsPerDay } = terms?.limits ?? {}
  return (
    <>
      <AuthorityFields scopes={terms?.scopes} autonomy={terms?.autonomy} />
      <FieldRow>
        <TextField
          name="amount"
          label={TERM.maxReward}
          inputMode="decimal"
          placeholder={TERM.noLimit}
          defaultValue={maxReward?.amount}
        />
        <TextField
          name="currency"
          label={words.currency}
          maxLength={32}
          defaultValue={maxReward?.currency}
        />
        <TextField
          name="actsPerDay"
          label={TERM.actsPerDay}
          inputMode="numeric"
          placeholder={TERM.noLimit}
          defaultValue={actsPerDay ?? ''}
        />
      </FieldRow>
      <p className="muted">{words.overLimit}</p>
      <TextField
        name="expiresAt"
        type="datetime-local"
        max="9999-12-31T00:00"
        label={TERM.expiry}
        hint={words.endless}
        defaultValue={asFieldMoment(terms?.expiresAt)}
      />
      <TextArea
        name="note"
        rows={2}
        label={TERM.note}
        hint={words.private}
        defaultValue={terms?.operatingNote ?? ''}
      />
    </>
  )
}
