import { type ComponentProps, type ReactNode, useState } from 'react'
import { translated } from '../../../language/language.js'
import { TextArea } from '../../../ui/fields.js'
import { FormDialog } from '../../../ui/form.js'

const words = translated({
  en: { reason: 'Reason', optional: (label: string) => `${label} (optional)` },
  zh: { reason: '原因', optional: (label) => `${label}（选填）` },
})

export const optionalLabel = words.optional

type NoteDialogProps = Omit<ComponentProps<typeof FormDialog>, 'submit'> & {
  /** The submit button's label, which by default is the title. */
  submit?: string
  label?: string
  isRequired?: boolean
}

/** An act that comes with a few words, which `onSubmit` reads as `note`. */
export function NoteDialog({
  label = words.reason,
  isRequired,
  children,
  ...dialog
}: NoteDialogProps): ReactNode {
  return (
    <FormDialog submit={dialog.title} {...dialog}>
      {children}
      <TextArea
        name="note"
        label={isRequired ? label : optionalLabel(label)}
        required={isRequired}
      />
    </FormDialog>
  )
}

/**
 * Keeps, in the field `revision`, the revision that was on screen when the dialog opened. The page
 * behind is live, and an answer must not apply to a version that arrived meanwhile.
 */
export function RevisionRead({
  value,
  children,
}: {
  value: number
  children?: ReactNode
}): ReactNode {
  const [read] = useState({ value, children })
  return (
    <>
      <input type="hidden" name="revision" value={read.value} />
      {read.children}
    </>
  )
}
