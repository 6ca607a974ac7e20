archive: data.zip
test_cases:
- points: 100
  batched:
  - {in: 1.in, out: 1.out}
  - {in: 2.in, out: 2.out}
  - {in: 3.in, out: 3.out}
