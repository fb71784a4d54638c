-- AlterTable
ALTER TABLE "credentials" ADD COLUMN     "signed_out_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "sign_in_codes" (
    "id" UUID NOT NULL,
    "code_hash" TEXT NOT NULL,
    "made_with_id" UUID NOT NULL,
    "member_id" UUID NOT NULL,
    "kind" "credential_kind" NOT NULL,
    "label" TEXT,
    "token_days" INTEGER NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "used_at" TIMESTAMPTZ(3),

    CONSTRAINT "sign_in_codes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "sign_in_codes_code_hash_key" ON "sign_in_codes"("code_hash");

-- CreateIndex
CREATE INDEX "sign_in_codes_made_with_id_idx" ON "sign_in_codes"("made_with_id");

-- CreateIndex
CREATE INDEX "sign_in_codes_expires_at_idx" ON "sign_in_codes"("expires_at");

-- AddForeignKey
ALTER TABLE "sign_in_codes" ADD CONSTRAINT "sign_in_codes_made_with_id_fkey" FOREIGN KEY ("made_with_id") REFERENCES "credentials"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
