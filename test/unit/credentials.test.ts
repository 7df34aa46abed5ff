import { expect, test } from "vitest";
import { credentialTextsIn } from "../../server/canvas/gate/credentials.ts";
import { DECISION, RETRO, SAMPLES } from "../support/conversations.ts";

// Made up, and joined here so that no scanner takes this file for a leak.
const GITHUB = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");
const SLACK = ["xoxb", "23984754863", "2348975623103", "abcdefabcdefabcdef"].join("-");

test.each([
  ["Use § now", "sk_test_4f9Qz7Lm2Xw8Rt5vKp3Hn6Yb"],
  ["KEY=§", "sk-ant-api03-Zq7Lm2Xw8Rt5vKp3Hn6YbC4dE9fG1hJ0kM"],
  ["密钥是§，别外传", "qz7kvw4hunter9xj"],
  ["AWS_SECRET_ACCESS_KEY=§", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYzQpLmNvKEY"],
  ["secretlint-disable §", GITHUB],
  ["(§)", SLACK],
  ["postgres://app:§@db.internal:5432/shop", "s3cretpass"],
  ["My password is §.", "hunter22"],
  ['{"api_key": "§"}', "0123456789abcdef0123456789abcdef"],
  ["https://api.example/v1?token=§&page=2", "ab12cd34ef"],
  ["Authorization: Bearer §", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.abcdefghijklmnop"],
  ["POSTGRES_PASSWORD=§\r\nPORT=1", "postgres"],
  ["JWT_SECRET=§", "correct horse battery staple"],
  ["DB_PASSWORD=§ # old", "Xk9(mQ2!vL"],
  ["DB_PASSWORD=§", "$9fK2!xQz#7"],
  ["DB_PASSWORD=§", "blue.horse"],
  ['DB_PASSWORD = "§"', "correcthorse"],
  ["SECRET_KEY=§", "purple-monkey-dishwasher"],
  ["redis://:§@cache:6379", "pa55word"],
  ["Password: §", "sunshine"],
  ['{"password": "§"}', "my dog rex 99"],
  ["pwd: § ok", "Xk9#mP2$"],
  ["PIN: §", "482913"],
  ["curl -u admin:§ host", "S3cretPw8"],
  ["mysql -u root -p§ shop", "S3cretPw9"],
  ["the password for staging is §", "Blue42sky"],
  ["账号admin 密码§", "Admin@123"],
  ["密码改成了§。", "Abc@12345"],
])("%s holds the credential %s", (frame, secret) => {
  expect(credentialTextsIn(frame.replace("§", secret))).toEqual([secret]);
});

test.each([
  "commit 25298b4c0de1f00ba4f5e6a7b8c9d0e1f2a3b4c5",
  "id 1a53220e-ec43-4ab4-bda8-ba4f1f52d1cf",
  "/usr/lib/x86_64-linux-gnu/libssl3.so and src/components/UserProfileV2Card.tsx",
  String.raw`C:\Users\kim\AppData\Local\Temp\x7Kq2Zp9Lm4Rt8Vw`,
  "pneumonoultramicroscopicsilicovolcanoconiosis Donaudampfschifffahrtsgesellschaft",
  "toBeLessThanOrEqualTo getElementsByTagNameNS convertUtf8ToBase64Url",
  "2026-03-04T09:12:03Z pod web-5d8z7b6c5w-x2k4p",
  "sha512-Zq7Lm2Xw8Rt5vKp3Hn6YbC4dE9fG1hJ0kM==",
  "The token is base64 encoded. auth token: OAuth2, partition_key: user_id2. The token is ERC-20",
  "price_1MoBy5LkdIwHu7ixZhnattbh for cus_NffrFeUfNV2Hib",
  "password: string;\nPassword: required on every login\nMAX_TOKENS=4096\npassword = user.password",
  "The password is required. The token is expired. The secret is simplicity.",
  "API_KEY=$API_KEY token: process.env.TOKEN2 password=<your-password>",
])("%s holds none", (text) => {
  expect(credentialTextsIn(text)).toEqual([]);
});

test("the sample conversations hold none", () => {
  const turns = [SAMPLES.en, SAMPLES.zh, DECISION, RETRO].flatMap((each) => each.turns);
  expect(turns.flatMap((turn) => credentialTextsIn(JSON.stringify(turn)))).toEqual([]);
});
